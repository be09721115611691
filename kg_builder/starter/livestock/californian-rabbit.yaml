name: Californian rabbit
kind: livestock
category: small animal
facts:
  description: The Californian is a white meat rabbit with dark ears, nose and feet, weighing about 4–4.5 kg. It is often crossed with the New Zealand White.
relations:
  is_a: [rabbit]
