"""What makes and measures the coach, the drills and the expedition."""
