import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { dirOf, t } from '../../words/t.ts';
import { Button } from './Button.tsx';
import { inOrder } from './in-order.ts';
import { back } from './router.ts';

const APP = 'Brass Mirror';

interface Frame {
  /** At the right of every header. */
  status?: ComponentChildren;
  /** In every header, a sheet's too. */
  urgent?: ComponentChildren;
  /** After every subtitle. */
  aside?: ComponentChildren;
  /** Under every screen that is a tab. */
  next?: ComponentChildren;
  /** Above every screen's content. */
  banners?: ComponentChildren;
  /** Where "back" leads when the app was opened on this screen. */
  home: string;
}

export const ScreenFrame = createContext<Frame>({ home: '' });

interface Props {
  title: string;
  /** One quiet line under the title. It may be cut short. */
  subtitle?: string | false;
  /** Shows a back button: for every screen that is not a tab. */
  back?: boolean;
  /** Small buttons in the header. */
  actions?: ComponentChildren;
  /** Stays at the bottom, under the thumb. */
  dock?: ComponentChildren;
  /** The dock is where the game is played, so a wide display puts it beside the content. */
  split?: boolean;
  /** Selects the content at the top that the dock must leave in view. */
  keeps?: string;
  children?: ComponentChildren;
}

export function Screen({ title, subtitle, actions, dock, keeps, children, ...props }: Props): VNode {
  const { status, urgent, aside, next, banners, home } = useContext(ScreenFrame);
  useEffect(() => {
    document.title = title === APP ? APP : `${title} · ${APP}`;
  }, [title]);
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const main = screen.current;
    const kept = keeps && main?.querySelector<HTMLElement>(keeps);
    if (!main || !kept) return;
    const observer = new ResizeObserver(() => main.style.setProperty('--kept', `${kept.offsetHeight + 6}px`));
    observer.observe(kept);
    return () => observer.disconnect();
  }, [keeps]);
  return (
    <main ref={screen} class={`screen${props.split ? ' split' : ''}${keeps ? ' keeping' : ''}`}>
      <header class="screen-head">
        {props.back && (
          <Button class="back" look="quiet" small icon="back" label={t('Back')} onClick={() => back(home)} />
        )}
        <div class="screen-title">
          <h1 class="two-lines" dir={dirOf(title)}>
            {title}
          </h1>
          <p>
            {subtitle && <bdi {...inOrder(subtitle)} />}
            {aside}
          </p>
        </div>
        {actions}
        {urgent}
        {status}
      </header>
      <div class="screen-body">
        {banners}
        {children}
      </div>
      {dock && <div class="dock">{dock}</div>}
      {!props.back && next}
    </main>
  );
}
