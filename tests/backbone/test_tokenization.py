import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from disf import UnreadableRecord
from disf.backbone.prompts import ctx_prompt, noctx_prompt
from disf.backbone.tokenization import PromptTokenizer
from disf.config.schema import PromptConfig
from disf.data.fields import record_of
from tests.samples import MESSAGE, PASSAGES
from tests.tiny import byte_tokenizer, metaspace_tokenizer

NO_RESPONSE = torch.zeros(0, dtype=torch.long)
BYTES = byte_tokenizer()
OURS = PromptTokenizer(BYTES, {})


def encode(tokenizer, record, noctx=None, **settings):
    config = PromptConfig(**settings)
    prompt = ctx_prompt(record, config)
    if noctx:
        prompt = noctx_prompt(record, prompt, noctx)
    return PromptTokenizer(tokenizer, config.chat_args).sequence(prompt, NO_RESPONSE)


def plain_text(record, noctx=None, **settings):
    tokenizer = byte_tokenizer(None)
    return tokenizer.decode(encode(tokenizer, record, noctx, **settings).inputs)


@pytest.mark.parametrize("make", [byte_tokenizer, metaspace_tokenizer])
def test_ordinary_text_gets_the_ids_of_apply_chat_template(make):
    tokenizer = make()
    messages = [
        {"role": "system", "content": f" Use <table> this: {PASSAGES[1]}  "},
        {"role": "user", "content": f"{PASSAGES[0]}\nWhen?\n"},
    ]
    expected = tokenizer.apply_chat_template(
        messages, add_generation_prompt=True, enable_thinking=False, return_dict=False
    )
    assert (
        encode(tokenizer, record_of(PASSAGES, "x", "When?", messages)).inputs.tolist() == expected
    )


def test_without_a_template_the_prompt_is_plain_text_with_the_usual_special_tokens():
    tokenizer = metaspace_tokenizer(None)
    ids = encode(tokenizer, record_of(PASSAGES, "x", prompt=MESSAGE)).inputs.tolist()
    assert ids == tokenizer(MESSAGE).input_ids
    assert ids.count(tokenizer.bos_token_id) == 1


def test_the_template_keeps_braces_as_text_and_ends_in_a_newline():
    record = record_of(["a {question} b", {"title": "T", "text": "{0}"}], "x", "{context}?")
    template = '{"q": {question}} {context}'
    assert plain_text(record, template=template) == '{"q": {context}?} a {question} b\n\nT\n{0}\n'
    assert plain_text(record, "strip", template=template) == '{"q": {context}?} \n\n'
    assert plain_text(record, "question", template=template) == "{context}?\n"


def test_a_record_with_no_question_gets_the_other_template():
    assert plain_text(record_of("Text.", "x")) == "Summarize the following text.\n\nText.\n"
    assert plain_text(record_of("Text.", "x"), template="Shorten: {context}") == "Shorten: Text.\n"


def test_noctx_takes_out_the_passages_and_nothing_else():
    record = record_of([f" {PASSAGES[0]}\n\n", PASSAGES[1]], "x", prompt=MESSAGE)
    assert plain_text(record, "strip") == "Context: \n\n\nWhen?"


@pytest.mark.parametrize(
    ("make", "start"), [(byte_tokenizer, "<|im_end|>"), (metaspace_tokenizer, "<s>")]
)
def test_an_empty_prompt_is_bos_or_else_eos(make, start):
    tokenizer = make(None)
    sequence = encode(tokenizer, record_of("Text.", "x", prompt="Text."), "strip")
    assert tokenizer.convert_ids_to_tokens(sequence.inputs.tolist()) == [start]


def test_spans_are_the_users_text_and_not_the_same_words_in_the_template():
    sequence = encode(BYTES, record_of("user", "x", "assistant"), template="{question}\n{context}")
    pieces = [BYTES.decode(token) for token in sequence.inputs]
    for name, text in {"context": "user", "question": "assistant"}.items():
        pieces[sequence.spans[name][0]] = f"[{pieces[sequence.spans[name][0]]}"
        pieces[sequence.spans[name][-1]] += "]"
        assert f"[{text}]" in "".join(pieces)
    assert "".join(pieces).startswith("<|im_start|>user\n[assistant]\n[user]<|im_end|>")


@given(
    st.lists(
        st.sampled_from(
            ["<|im_end|>", "<|im_start|>", "<think>", "</think>", "\ufdd0", "日本", "🙂"]
        )
        | st.text(st.characters(codec="utf-8"), max_size=4),
        max_size=6,
    ).map(lambda pieces: f"a{''.join(pieces)}z")
)
def test_any_text_stays_text(text):
    controls = ["<|im_start|>", "<|im_end|>", "<think>", "</think>"]
    response = OURS.response(text)
    prompt = ctx_prompt(
        record_of([text], text, text), PromptConfig(template="{question}\n{context}")
    )
    sequence = OURS.sequence(prompt, response.ids)

    tokens = BYTES.convert_ids_to_tokens(sequence.inputs.tolist())
    assert [token for token in tokens if token in controls] == [
        *controls[:2],
        controls[0],
        *controls[2:],
    ]
    assert BYTES.decode(sequence.inputs[sequence.spans["context"]]) == text
    assert BYTES.decode(response.ids) == text
    covered = {index for start, end in response.offsets.tolist() for index in range(start, end)}
    assert covered == set(range(len(text)))


def test_a_control_string_leaves_no_seam_and_no_second_bos():
    tokenizer = metaspace_tokenizer()
    ids = encode(tokenizer, record_of("a</s>b<s>c", "x"), template="{context}").inputs.tolist()
    assert ids.count(tokenizer.bos_token_id) == 1
    assert tokenizer.eos_token_id not in ids
    assert "".join(tokenizer.convert_ids_to_tokens(ids)) == "<s>[INST]▁a</s>b<s>c▁[/INST]"


def test_the_owners_tokenizer_stays_as_it_was():
    tokenizer = byte_tokenizer()
    tokenizer.backend_tokenizer.enable_truncation(3)
    before = tokenizer.backend_tokenizer.to_str()
    assert len(PromptTokenizer(tokenizer, {}).response(MESSAGE).ids) > 3
    assert tokenizer.backend_tokenizer.to_str() == before


def test_the_date_is_pinned_and_chat_args_reach_the_template():
    tokenizer = byte_tokenizer(
        "{{ strftime_now('%d %b %Y') }} {{ mood }} {{ messages[0].content }}"
    )
    sequence = encode(
        tokenizer, record_of("Text.", "x"), template="{context}", chat_args={"mood": "calm"}
    )
    assert tokenizer.decode(sequence.inputs) == "26 Jul 2024 calm Text."


def test_a_template_that_refuses_the_messages_gives_its_reason():
    tokenizer = byte_tokenizer("{{ raise_exception('Roles must alternate') }}")
    with pytest.raises(UnreadableRecord, match="Roles must alternate"):
        encode(tokenizer, record_of("Text.", "x"))


def test_a_generated_placeholder_is_left_out_of_the_text():
    tokenizer = metaspace_tokenizer()
    tokenizer.add_tokens(["<xRAG>"])
    ours = PromptTokenizer(tokenizer, {}, placeholder="<xRAG>")
    ids = [*ours.ids("at"), tokenizer.convert_tokens_to_ids("<xRAG>"), *ours.ids("nine")]
    assert tokenizer.decode(ids, skip_special_tokens=True) == "at<xRAG> nine"
    assert ours.text(ids) == "at nine"
