"""One card each. A face knows nothing of the sheet that it lands on."""
