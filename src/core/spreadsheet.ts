const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const NUMBER_OR_DATE = /^\p{Nd}[\p{Nd}eE.,/:%．，／：％年月日時分秒-]*$/u;

/** For the text of every CSV and TSV cell. A spreadsheet would run =SUM(A1), but shows it as text after an apostrophe. */
export const escapeFormula = (text: string) => (FORMULA.test(text) ? `'${text}` : text);

/** For files that only a spreadsheet reads. It also keeps 007 and ３月５日 from becoming a number and a date. */
export const keepAsText = (text: string) => (NUMBER_OR_DATE.test(text) ? `'${text}` : escapeFormula(text));
