/**
 * Vitest reads an import through a getter at every use, which slows the engine by a third.
 * This reads each once. That means the same, as the source has no import circles and exports no `let`.
 */
export function bindImports() {
  return {
    name: 'bind-imports',
    enforce: 'post',
    transform(code, id) {
      if (!/\/(src|bench)\/.*\.ts$/.test(id)) return null;
      let count = 0;
      const bound = code.replace(/^import \{([^}]*)\} from ("\.[^"]+");/gm, (_, names, from) => {
        const module = `$module${count++}`;
        return `import * as ${module} from ${from}; const {${names.replaceAll(' as ', ': ')}} = ${module};`;
      });
      // No line moves, so the source map that there is still holds.
      return { code: bound, map: null };
    },
  };
}
