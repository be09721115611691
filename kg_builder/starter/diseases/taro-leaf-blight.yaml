name: taro leaf blight
kind: disease
category: oomycete
hosts: [taro]
facts:
  description: Taro leaf blight is a Phytophthora disease of wet weather.
  symptoms:
    - Round, purplish-brown, water-soaked spots ooze amber drops and spread in rings until the leaf collapses.
    - Large brown blotches with a white, powdery rim rot holes through the leaves within days.
  treatment: Remove spotted leaves, plant clean corms well apart and spray copper or mancozeb, following the label.
