import type { VNode } from 'preact';
import type { Figure } from '../../table/scenario/characters.ts';
import type { Scene } from '../../table/scenario/scenario.ts';
import { listed } from '../../words/t.ts';
import { Medal, type MedalSize } from '../faces/Medal.tsx';
import { Markdown } from '../kit/Markdown.tsx';
import { useShown } from './pictures.ts';
import './scenario.css';

export function FigureFace({ figure: { look, name, picture }, size }: { figure: Figure; size?: MedalSize }): VNode {
  return <Medal {...look} name={name} size={size} portrait={useShown(picture)} />;
}

export function PreparedPicture({ url, small }: { url: string | undefined; small?: boolean }): VNode | null {
  const shown = useShown(url);
  return shown ? <img class={small ? 'prepared-picture small' : 'prepared-picture'} src={shown} alt="" /> : null;
}

export function Notes({ text }: { text: string | undefined }): VNode | null {
  return text ? <Markdown text={text} top={3} /> : null;
}

export const whoIn = ({ who }: Scene): string => listed(who);
