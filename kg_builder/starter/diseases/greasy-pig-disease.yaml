name: greasy pig disease
kind: disease
category: bacterium
hosts: [pig]
facts:
  description: Greasy pig disease is a staphylococcal skin infection of piglets.
  symptoms: Piglets get brown, greasy, crusted skin that spreads from the face and does not itch.
  treatment: Have a vet treat early, wash piglets with mild antiseptic, give electrolytes and remove rough surfaces.
