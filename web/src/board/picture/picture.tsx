import { render } from 'preact';
import type { BoardProps, GameModule } from '../../games/game';
import { inLightTheme } from '../../ui/theme';
import { standalone, type Picture } from './standalone';
import './picture.css';

/** What a picture shows. */
export type Scene = Pick<BoardProps, 'state' | 'orientation' | 'marks' | 'onPaper'>;

/** A PNG has this many pixels for each of the SVG's, which keeps it sharp on a phone and on paper. */
const PNG_SCALE = 3;

/** A position as the game's own board draws it, out of sight and always at one size. */
export async function pictureOf(game: GameModule, scene: Scene): Promise<Picture> {
  const stage = Object.assign(document.createElement('div'), { className: 'picture-stage' });
  stage.classList.toggle('on-paper', scene.onPaper === true);
  document.body.append(stage);
  try {
    render(<game.Board {...scene} />, stage);
    // A board that measures its box draws itself only after that.
    await new Promise((resolve) => setTimeout(resolve));
    const drawing = stage.querySelector<SVGSVGElement>('svg.board-drawing');
    if (!drawing) throw new Error(`The board of ${game.id} drew nothing`);
    return inLightTheme(() => standalone(drawing));
  } finally {
    render(null, stage);
    stage.remove();
  }
}

export const addressOf = ({ svg }: Picture): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const svgOf = ({ svg }: Picture): Blob => new Blob([svg], { type: 'image/svg+xml' });

export async function pngOf(picture: Picture): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOf(picture) });
  await image.decode();
  const [width, height] = [picture.width * PNG_SCALE, picture.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser made no PNG');
  return png;
}
