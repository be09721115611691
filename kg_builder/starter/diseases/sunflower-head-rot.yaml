name: sunflower head rot
kind: disease
category: fungus
hosts: [sunflower]
facts:
  description: Head rot is a fungal decay that follows wounds in wet weather.
  symptoms: The back of the head turns brown and soft with grey, thready mould, then dries and shreds.
  treatment: Remove rotten heads, and limit the caterpillar and bird damage that lets the fungus in.
