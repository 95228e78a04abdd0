"""The teaching loop: from what went unanswered to an answer that staff approve."""
