import { exact } from '../basics/numbers.js';
import { capitalise, quote } from '../basics/text.js';
import { type ReadBack, readBack, WITNESS } from './read-back.js';
import { ABILITY_NAMES, FileFault, type ImportedCharacter } from './sheet.js';

/** Returns the character's setting lines. They have no `system`, so that the document's default applies. */
export function settingLines(sheet: ImportedCharacter, notes: string[]): string[] {
  const scores = ABILITY_NAMES.flatMap((ability, index) =>
    sheet.scores[index] === undefined ? [] : [`${ability}: ${sheet.scores[index]}`],
  );
  const lines = [
    `size: ${capitalise(sheet.size)}`,
    ...(sheet.powerfulBuild ? ['traits: powerful build'] : []),
    ...(sheet.level ? [`level: ${sheet.level}`] : []),
    ...scores,
    ...(sheet.speed === undefined ? [] : [`speed: ${sheet.speed}`]),
    ...capacityLines(sheet.capacity),
  ];
  const read = (...more: string[]): ReadBack => readBack([...more, ...lines, WITNESS.line]);
  const { capacity, problem } = read();
  if (problem) throw new FileFault(problem);
  const isHarmless = (reading: ReadBack): boolean =>
    !reading.problem && reading.capacity === capacity && reading.total === WITNESS.pounds;

  // Naming a race may add a trait or a beast's figures that the file does not give, so check its effect.
  const race = plainWords(sheet.race);
  if (race && (sheet.isBeast || isHarmless(read(`race: ${race}`)))) lines.unshift(`race: ${race}`);
  else if (race) notes.push(`The race ${quote(race)} is left out, since the block would then not match the file.`);

  const { name } = sheet;
  const plain = plainWords(name);
  const written = [
    [name, name],
    [`"${name}"`, name],
    [plain, plain],
  ].find(([text, meant]) => {
    const reading = read(`name: ${text}`);
    return (
      meant &&
      !reading.problem &&
      reading.total === WITNESS.pounds &&
      reading.capacity === read().capacity &&
      reading.name === meant
    );
  });
  if (written) lines.unshift(`name: ${written[0]}`);
  else if (name) notes.push(`The name ${quote(name)} is left out, since it would not be read as a name.`);
  return lines;
}

function capacityLines({ cargo, factor = 1, bonus = 0 }: ImportedCharacter['capacity']): string[] {
  if (cargo !== undefined) return [`capacity: ${exact(cargo)} lb`];
  const changes = [factor !== 1 && `x${exact(factor)}`, bonus !== 0 && `${bonus > 0 ? '+' : ''}${exact(bonus)} lb`];
  return changes.some(Boolean) ? [`capacity: ${changes.filter(Boolean).join(', ')}`] : [];
}

function plainWords(text: string | undefined): string | undefined {
  return text?.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu)?.join(' ');
}
