name: winter laying pause
kind: disease
category: normal
hosts: [chicken, duck, quail]
facts:
  description: Hens normally lay less when days are short.
  symptoms: Healthy, active hens lay fewer eggs or stop laying in late autumn and winter.
  treatment: A winter pause is normal, and laying resumes as days lengthen. For winter eggs, add morning light to make a day of 14–16 hours.
