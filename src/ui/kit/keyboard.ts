/** iOS lays its keyboard over the page, where Android shrinks the page. This tells the styles what is covered. */
export function clearKeyboard(): void {
  const view = window.visualViewport;
  const { style } = document.documentElement;
  const measure = ({ type }: Event): void => {
    if (!view) return;
    // A pinch makes the view smaller too, and must move nothing.
    const hidden = view.scale > 1.01 ? 0 : Math.max(0, document.documentElement.clientHeight - view.height);
    const above = Math.min(hidden, view.offsetTop);
    style.setProperty('--covered-above', `${above}px`);
    style.setProperty('--covered-below', `${hidden - above}px`);
    if (type === 'resize' && hidden > 0)
      document.querySelector(':is(input, textarea):focus')?.scrollIntoView({ block: 'nearest' });
  };
  view?.addEventListener('resize', measure);
  view?.addEventListener('scroll', measure);
}
