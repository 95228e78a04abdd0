import json

from haru_shared.gemini.generated import Generated, generated_in


def test_a_null_reads_as_a_field_left_out():
    parts = [{"text": None}, {"text": "네", "thought": None}]
    candidate = {"content": {"parts": parts}, "finishReason": None}
    usage = {"promptTokenCount": 3, "candidatesTokenCount": 1, "thoughtsTokenCount": None}

    body = json.dumps({"candidates": [candidate], "usageMetadata": usage})

    assert generated_in(body) == Generated("네", None, 3, 1)
