"""What the cogs call: the referee that plays each move, the alarm, exports, saved characters and quotas."""
