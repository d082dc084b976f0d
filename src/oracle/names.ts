// For the name die. Each is short, and sounds unlike its neighbours across a noisy table.
import { stored } from '../log/message.ts';
import { plain } from '../log/text.ts';
import type { Roll } from './random-table.ts';

export const NAMES = {
  Village:
    'Abel Bett Corin Dilly Edda Fenn Gammon Hester Ivo Jessamy Kester Lovage Maddock Nell Oswin Peony Quince Rowan Sib Tolly Una Vetch Wilkin Yarrow Bramble Cuddy Dorcas Emmet Hob Tansy',
  Court:
    'Amaury Bianca Casimir Delphine Evander Fiora Gaspard Honorine Isidor Jacinta Leopold Mirabel Nicanor Octavia Pascal Roderic Severine Tancred Ursula Valerian Xanthe Yvaine Zenobia Anatole Cosima Florimel Lucasta Orlando Sabeth Vesna',
  North:
    'Aslak Bodil Dagny Eero Frode Gunnar Hilkka Ingvar Jorunn Kaisa Leif Mielikki Njal Oddny Pekko Ragna Sigrun Torkel Ulf Vigdis Yrsa Aune Birk Halla Ilmari Ketil Runa Snorri Tuuli Vali',
  Caravan:
    'Adisa Bahram Chandra Dalia Emeka Farid Golnar Hakim Imani Jahan Kamala Layth Mehri Nasrin Omari Parviz Qadir Roshan Samira Tendai Umar Vashti Wanjiru Yusuf Zuleika Anahit Bashir Isfand Kofi Suri',
  Strange:
    'Ashmouth Brackle Cindergill Dross Eelgrass Fogg Gloam Hollowell Inchling Jackdaw Knell Lichen Mothwick Nevermind Ossuary Pewter Quagg Rattle Sootfoot Thrum Undertow Vesper Wormwood Yawn Zinc Eleven Gristle Murk Tallow Whisper',
  Modern:
    'Alvarez Bishop Cho Dutch Esposito Frankie Gupta Harlow Ines Jonesy Kowalski Lola Mbeki Nakamura Okafor Priya Quinn Rizzo Sully Tex Uma Vance Wendell Yuki Ziggy Boone Carmen Dex Marge Novak',
  Finnish:
    'Aatos Ahti Annikki Eljas Hellä Iivari Ilta Impi Jalo Kauko Kerttu Kyllikki Lalli Lempi Manta Nyyrikki Oiva Orvokki Pyry Rauha Sampsa Seita Sulo Tellervo Touko Tyyne Untamo Urho Vellamo Väinö',
  // These two are retold, since each language has its own.
  Stars: stored(
    'Arke Bexley Cassini Dovic Enceladus Faraday Gemma Huygens Io Jax Kepler Lumen Mirzam Noor Okoro Perigee Quasar Rigel Sagan Tycho Umbriel Vega Wen Xiang Yuri Zenith Ceres Halley Nadir Oort',
  ),
  Street: stored(
    'Archie Bev Connor Donna Eddie Fatima Gary Hannah Imran Jackie Keith Leanne Marek Nadia Owen Paula Raj Shaz Terry Usha Vince Wanda Yasmin Zoe Lefty Mags Nobby Dex Fingers Chalky',
  ),
} as const;

export type Flavour = keyof typeof NAMES;

/** One that nobody has, for as long as the list has one. */
export function rollName(
  flavour: Flavour,
  taken: readonly string[],
  roll: Roll,
  retell = (names: string): string => names,
): string {
  const all = retell(NAMES[flavour]).split(' ');
  const used = new Set(taken.map(plain));
  const free = all.filter((name) => !used.has(plain(name)));
  const names = free.length > 0 ? free : all;
  return names[roll(names.length) - 1] ?? '';
}
