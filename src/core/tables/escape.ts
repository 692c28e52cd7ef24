const oneLine = (text: string) => text.replace(/[\r\n]+/g, " ");

/** Escapes what GitHub would take for markup, a cell's end, a formula, a mention or an emoji. */
export const asMarkdown = (text: string) => oneLine(text).replace(/[\\`*_~[\]<>&|$@#!]|:(?=[\w/+-])/g, "\\$&");

const LATEX: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // At the start of a row, these would be read as arguments of the line break before it.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "−": "$-$",
  "±": "$\\pm$",
  φ: "$\\phi$",
  κ: "$\\kappa$",
};

export const asLatex = (text: string) =>
  oneLine(text).replace(/[\\~^<>|[\]*−±φκ#$%&_{}]/g, (sign) => LATEX[sign] ?? `\\${sign}`);
