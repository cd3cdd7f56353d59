import { readdirSync, readFileSync } from 'node:fs';

interface Lock {
  packages: Record<string, { version: string; license: string; dev?: boolean }>;
}

const read = (path: string) => readFileSync(path, 'utf8').trim();

function licenseIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file ? read(`${folder}/${file}`) : '';
}

/** The licence of all that the page ships. The bundler's own list would miss the fonts, the Workers and TeaVM. */
export function licenses(): string {
  const { packages } = JSON.parse(read('package-lock.json')) as Lock;
  const libraries = Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version, license }]) => {
      const text = licenseIn(folder);
      if (!text && license !== 'Unlicense') throw new Error(`${folder} has no licence text to ship with it`);
      return `${folder.replace(/.*node_modules\//, '')} ${version} (${license})\n\n${text}`;
    });
  const sections = [`Igroteka\n\n${read('../LICENSE')}`, read('build/teavm-notice.txt'), ...libraries];
  return `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
