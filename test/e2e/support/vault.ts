import { zipSync } from 'fflate';

export const VAULT = {
  'Marsh/People/Captain Vesna Korr.md': [
    '---\naliases: [The Heron]\nship: "[[Grey Gull]]"\n---',
    'She keeps **[[Reed Mill|the mill]]**, and _never_ sleeps there. <b>No tags.</b>',
    '## Debts\n- [x] Salt, to the abbey\n- [ ] A name\n  - Her own',
    '> [!quote] The river takes its share.',
    '| d6 | Mood |\n| - | - |\n| 1-3 | Grim |\n| 4-6 | Worse |',
    '![a map](https://maps.example/marsh.png)',
  ].join('\n\n'),
  'Marsh/Places/Reed Mill.md': 'Vesna הגיעה אל הטחנה בלילה.\n\nThe wheel is still.',
  'Marsh/.obsidian/app.json': '{}',
  'Marsh/rules.pdf': '%PDF',
};

export function chooseZip(page, files = VAULT) {
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
  return chooseFile(page, 'Marsh.zip', Buffer.from(zip));
}

export async function chooseFile(page, name, buffer) {
  const choosing = page.getByRole('button', { name: /^(Choose|Other) files$/ });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choosing.click()]);
  await chooser.setFiles({ name, mimeType: '', buffer });
}
