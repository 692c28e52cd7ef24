const shifted = (by: number) => (kana: string) => String.fromCharCode(kana.charCodeAt(0) + by);

export const hiragana = (text: string) => text.replace(/[ァ-ヶ]/g, shifted(-0x60));

export const katakana = (text: string) => text.replace(/[ぁ-ゖ]/g, shifted(0x60));
