"""From haru:inquiries to turns, in order and once each."""
