"""The tournament service: Swiss, round robin and arena events."""
