/** A public corpus on GitHub, at the commit that the shipped models and every figure in the docs come from. */
export interface Upstream {
  readonly name: string;
  readonly repository: string;
  readonly commit: string;
  /** The path of each split's list of ids. */
  readonly lists: Readonly<Record<"train" | "dev", string>>;
  documentPath(id: string): string;
}

export const KWDLC: Upstream = {
  name: "kwdlc",
  repository: "https://github.com/ku-nlp/KWDLC",
  commit: "c6ae49d29eca4e1134c6676d682adf5ed6a25f5a",
  lists: { train: "id/split_for_pas/train.id", dev: "id/split_for_pas/dev.id" },
  documentPath: (id) => `knp/${id.slice(0, 13)}/${id}.knp`,
};

export const WAC: Upstream = {
  name: "wac",
  repository: "https://github.com/ku-nlp/WikipediaAnnotatedCorpus",
  commit: "7d87af5ebb4ddb5aca5b6b99f00d66cfa239c570",
  lists: { train: "id/train.id", dev: "id/dev.id" },
  documentPath: (id) => `knp/${id.slice(0, 8)}/${id}.knp`,
};

export const JCRE3: Upstream = {
  name: "jcre3",
  repository: "https://github.com/riken-grp/J-CRe3",
  commit: "c3b0394eae86469adebe78b53749c05542803fa2",
  lists: { train: "id/train.id", dev: "id/valid.id" },
  documentPath: (id) => `textual_annotations/${id}.knp`,
};

/** Where GitHub serves its files one by one. */
export const rawRoot = ({ repository, commit }: Upstream) =>
  `${repository.replace("github.com", "raw.githubusercontent.com")}/${commit}/`;
