import type { Plugin } from 'vite';

/** A run needs only the types of commands, events and frames, so their schemas stay out. */
export const ENGINE = {
  name: 'engine',
  test: /src\/(board|dice|encounter|minds|rules|knowledge(?!\/(commands|events|lair-events|frame)\.ts))\//,
};

/**
 * V8 takes every function and class at the top of a module for one that may be replaced, and checks at each call.
 * Inside a function it knows better, so the engine's chunk is put in one.
 */
export function sealedEngine(): Plugin {
  return {
    name: 'sealed-engine',
    renderChunk(code, { name }) {
      if (name !== ENGINE.name) return null;
      const imports: string[] = [];
      const exports: string[] = [];
      const names = new Set<string>();
      const body: string[] = [];
      for (const node of this.parse(code).body) {
        const text = code.slice(node.start, node.end);
        if (node.type === 'ImportDeclaration') imports.push(text);
        else if (node.type === 'ExportNamedDeclaration') {
          exports.push(text);
          for (const { local } of node.specifiers) names.add(code.slice(local.start, local.end));
        } else body.push(text.replace(/^var (?=[\w$]+ = class\b)/, 'const '));
      }
      const list = [...names].join(', ');
      return [
        ...imports,
        `const { ${list} } = (() => {`,
        ...body,
        `return { ${list} };`,
        '})();',
        ...exports,
      ].join('\n');
    },
  };
}
