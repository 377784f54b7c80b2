"""The evidence-control task: inspect exactly if p · h > c. An answer is 1 to inspect, and 0 not to."""
