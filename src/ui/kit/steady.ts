import { Component, type ComponentClass, type VNode } from 'preact';

/** Drawn again only when a prop changes. For what every tap would otherwise redraw for nothing. */
export const steady = <Props extends object>(view: (props: Props) => VNode): ComponentClass<Props> =>
  class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const last = this.props as Props;
      for (const name in next) if (next[name] !== last[name]) return true;
      for (const name in last) if (!(name in next)) return true;
      return false;
    }

    render(): VNode {
      return view(this.props as Props);
    }
  };
