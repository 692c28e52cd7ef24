const formats = { csv: "CSV", markdown: "Markdown", latex: "LaTeX" };

const en = {
  tables: {
    menu: "Export",
    label: (title: string) => `Export: ${title}`,
    formats,
    copy: (format: string) => `Copy as ${format}`,
    save: (format: string) => `Save as ${format}`,
  },
};

const ja: typeof en = {
  tables: {
    menu: "書き出し",
    label: (title) => `書き出し：${title}`,
    formats,
    copy: (format) => `${format} でコピー`,
    save: (format) => `${format} で保存`,
  },
};

export const tablesText = { en, ja };
