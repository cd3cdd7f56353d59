// An SVG of the page as a file that needs no style sheet: what the styles said goes into attributes.

/** What a shape takes from its parent, so that it is written only where it changes. */
const PAINT = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'paint-order',
];
const LETTERING = ['font-family', 'font-size', 'font-weight', 'letter-spacing', 'text-anchor', 'dominant-baseline'];
const PAGE_ATTRIBUTES = /^(class|style|role|tabindex|aria-.*|data-.*)$/;

/** The layer that takes the pointer, which draws nothing. */
const UNSEEN = '.cell-grid';

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

function copyOf(element: Element, inherited: string[]): Element {
  const copy = element.cloneNode(false) as Element;
  for (const name of copy.getAttributeNames()) {
    if (PAGE_ATTRIBUTES.test(name) || PAINT.includes(name)) copy.removeAttribute(name);
  }
  const style = getComputedStyle(element);
  const valueOf = (name: string) => style.getPropertyValue(name).replaceAll('px', '');
  const paint = PAINT.map(valueOf);
  const own = [
    ...PAINT.filter((_, index) => paint[index] !== inherited[index]),
    ...(element instanceof SVGTextElement ? LETTERING : []),
    ...(style.opacity === '1' ? [] : ['opacity']),
    ...(style.transform === 'none' || copy.hasAttribute('transform') ? [] : ['transform']),
  ];
  for (const name of own) copy.setAttribute(name, valueOf(name));
  for (const child of element.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (!child.matches(UNSEEN)) copy.append(copyOf(child, paint));
  }
  return copy;
}

function colourBehind(element: Element | null): string {
  if (!element) return 'white';
  const colour = getComputedStyle(element).backgroundColor;
  return colour === 'rgba(0, 0, 0, 0)' ? colourBehind(element.parentElement) : colour;
}

function setAll(element: Element, attributes: Record<string, string | number>): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function standalone(drawing: SVGSVGElement): Picture {
  const bounds = drawing.getBoundingClientRect();
  const whole = { x: 0, y: 0, width: bounds.width, height: bounds.height };
  const { x, y, width, height } = drawing.hasAttribute('viewBox') ? drawing.viewBox.baseVal : whole;
  const size = { width: Math.round(bounds.width), height: Math.round((bounds.width * height) / width) };
  const copy = setAll(copyOf(drawing, []), { viewBox: `${x} ${y} ${width} ${height}`, ...size });
  const ground = document.createElementNS(drawing.namespaceURI, 'rect');
  copy.prepend(setAll(ground, { x, y, width, height, fill: colourBehind(drawing) }));
  return { svg: new XMLSerializer().serializeToString(copy), ...size };
}
