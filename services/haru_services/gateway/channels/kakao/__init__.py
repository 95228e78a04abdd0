"""KakaoTalk, as an Open Builder skill."""
