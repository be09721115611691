name: pepper corking
kind: disease
category: normal
hosts: [jalapeno, chili pepper]
facts:
  description: Corking is fine scarring on the skin of fast-growing chillies.
  symptoms: Thin, dry, tan lines like stretch marks run along firm pods.
  treatment: Corking on chillies is normal and needs nothing; the pods are good to eat.
