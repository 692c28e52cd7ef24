import { InputError } from "../../errors.ts";

export const damaged = (file: string) =>
  new InputError(
    {
      en: "This file is damaged. Download or copy it again.",
      ja: "ファイルが壊れています。ダウンロードかコピーをやり直してください。",
    },
    { file },
  );

export const cutShort = (file: string) =>
  new InputError(
    {
      en: "This file is cut short. Download or copy it again.",
      ja: "ファイルが途中で切れています。ダウンロードかコピーをやり直してください。",
    },
    { file },
  );
