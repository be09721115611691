name: artillery fungus
kind: disease
category: fungus
facts:
  description: Artillery fungus lives in damp, rotting wood mulch and shoots sticky spore masses towards light surfaces.
  symptoms: Artillery fungus leaves tar-like black dots, 1–2 mm wide, on walls, cars and leaves.
  control: To stop artillery fungus, top up mulch yearly, or use large bark nuggets or gravel near walls and cars. Scrub fresh spots off promptly.
