/** Adds water, crowds, trackers, food and bystanders to a random scenario. */
export function withStreets(scenario, { below, oneIn, pick }) {
  const rows = scenario.map.rows.split('\n').map((row) => [...row]);
  const taken = new Set(scenario.groups.flatMap(({ figures }) => figures.map(({ at }) => String(at))));
  const free = rows.flatMap((row, y) =>
    row.flatMap((mark, x) => (mark === '.' && !taken.has(`${x},${y}`) ? [[x, y]] : [])),
  );
  for (const mark of ';&&') {
    const [left, top, width, height] = [below(14), below(9), 1 + below(6), 1 + below(6)];
    for (const row of rows.slice(top, top + height))
      for (let x = left; x < left + width; x++) if (row[x] === '.' || row[x] === ',') row[x] = mark;
  }
  const figure = (plain) => ({
    ...plain,
    track: pick([0, 3, 5, 6]),
    hungry: oneIn(3),
    ...(oneIn(4) && { load: { points: 2, kind: 'food' } }),
  });
  const bystander = (_, i) => ({
    name: `Bystander ${i + 1}`,
    at: free.splice(below(free.length), 1)[0],
    ...(oneIn(3) && { disposition: pick(['asleep', 'distracted']) }),
    ...(oneIn(4) && { light: 30 }),
  });
  const folk = { name: 'Folk', side: 'neutral', figures: Array.from({ length: 1 + below(4) }, bystander) };
  return {
    ...scenario,
    map: { ...scenario.map, rows: rows.map((row) => row.join('')).join('\n') },
    rules: { ...scenario.rules, scentRounds: pick([2, 20, 20]), pointChance: pick([3, 6]) },
    groups: [...scenario.groups.map((group) => ({ ...group, figures: group.figures.map(figure) })), folk],
  };
}
