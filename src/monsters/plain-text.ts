import { plainPunctuation } from '../dice/notation.ts';

/** A pasted page without its Markdown, tags and typography. It keeps its lines, its capitals and a heading's `#`. */
export function plainText(pasted: string): string {
  return pasted
    .replace(/\[([^[\]\n]{1,200})\]\((?:https?:|[/#])(?:[^()\n]|\([^()\n]{0,99}\)){0,400}\)/g, '$1')
    .replace(/<br ?\/?>|<\/(?:p|tr|div|li|h\d)>/gi, '\n')
    .replace(/<\/?[a-z][^<>\n]{0,200}>|&nbsp;|::|[|_]/gi, ' ')
    .replace(/(\d)([½¼])/g, '$1 $2')
    .split(/\r\n|[\r\n\f\u2028\u2029]/)
    .map((line) =>
      plainPunctuation(line)
        .replace(/^(?:> ?)+|^[-•] /g, '')
        .replace(/^[-:= ]{3,}$/, '')
        .replaceAll('×', 'x'),
    )
    .filter(Boolean)
    .join('\n');
}
