"""What the variants' play aids share: land mats, pocket cards and worked turns."""
