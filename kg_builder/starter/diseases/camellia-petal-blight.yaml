name: camellia petal blight
kind: disease
category: fungus
hosts: [camellia]
facts:
  description: Petal blight is a fungal disease of camellia flowers.
  symptoms: Brown flecks with darker veins spread until the whole bloom is brown and slimy and falls early.
  treatment: Pick up and bin all affected flowers, and renew the mulch each year.
