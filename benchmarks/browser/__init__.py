"""The built site in Chromium, beside its baselines: python -m benchmarks.browser"""
