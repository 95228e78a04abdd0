"""The Gemini engine. The model proposes a reading and a wording; code checks both."""
