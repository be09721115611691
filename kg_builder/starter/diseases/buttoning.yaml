name: buttoning
kind: disease
category: disorder
hosts: [cauliflower, broccoli]
facts:
  description: Buttoning is early heading after a young plant is checked by cold, drought or hunger.
  symptoms: A tiny head forms early on a small plant and never grows larger.
  treatment: Buttoned plants do not recover. Set out young transplants of a variety suited to the season, and keep them watered and fed.
