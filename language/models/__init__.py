"""What the learned models share: loading, the training loop and calibration."""
