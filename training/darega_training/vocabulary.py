"""Cuts a multilingual vocabulary down to what Japanese text needs."""

import json
import re

from tokenizers import Regex, Tokenizer, models, normalizers

# The product knows these by their places: see src/core/encoder/subwords.ts.
SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", "▁"]
PADDING = SPECIAL.index("<pad>")
MASK = SPECIAL.index("<mask>")
# A score at which a special token is never the best reading of a text.
NEVER = -1000.0
MOST_LATIN = 1200


def is_japanese(piece: str) -> bool:
    """CP932 leaves out simplified Chinese, but has Greek and Cyrillic, of which single letters are enough."""
    if re.search("[\u0370-\u04ff]", piece) and len(piece) > 1:
        return False
    return not piece.isascii() and piece.encode("cp932", "ignore").decode("cp932") == piece


def cut_vocabulary(pretrained: Tokenizer) -> Tokenizer:
    """`pretrained` is a SentencePiece unigram model, whose pieces come most likely first."""
    pieces: list[tuple[str, float]] = [
        (piece, score) for piece, score in json.loads(pretrained.to_str())["model"]["vocab"] if piece not in SPECIAL
    ]
    latin = set([piece for piece, _ in pieces if piece.isascii()][:MOST_LATIN])
    kept = [
        (piece, score)
        for piece, score in pieces
        if is_japanese(piece) or piece in latin or re.fullmatch("[ -~]|[0-9]{2,4}|[A-Z]{2}", piece)
    ]
    special = [(piece, -4.0 if piece == "▁" else NEVER) for piece in SPECIAL]
    tokenizer = Tokenizer(models.Unigram(special + kept, SPECIAL.index("<unk>"), False))
    tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Replace(Regex(r"\s+"), "▁")])
    return tokenizer


def pretrained_ids(vocabulary: Tokenizer, pretrained: Tokenizer) -> list[int]:
    """For each subword of the cut vocabulary, its row in the pretrained embeddings."""
    ours, theirs = vocabulary.get_vocab(), pretrained.get_vocab()
    return [theirs[piece] for piece in sorted(ours, key=lambda piece: ours[piece])]
