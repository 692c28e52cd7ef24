import json

from tokenizers import Tokenizer

from darega_training.product import REPOSITORY


def test_the_shipped_vocabulary_cuts_as_it_does_in_the_product():
    [file] = (REPOSITORY / "public/models/encoder").glob("vocabulary-*.bin")
    vocabulary = Tokenizer.from_file(str(file))
    expected = json.loads((REPOSITORY / "src/core/encoder/testing/subwords.json").read_text(encoding="utf-8"))
    assert {text: vocabulary.encode(text).ids for text in expected} == expected
