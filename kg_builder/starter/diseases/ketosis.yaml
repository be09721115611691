name: ketosis
kind: disease
category: disorder
aliases: [acetonaemia, pregnancy toxaemia, pregnancy toxemia, twin lamb disease]
hosts: [cattle, sheep, goat, buffalo]
facts:
  description: Ketosis is an energy shortage of cows in early milk, and of ewes and does in late pregnancy, when it is called pregnancy toxaemia.
  symptoms:
    - The breath smells sweet, like nail varnish remover, and the animal refuses concentrate.
    - A cow loses weight quickly and gives less milk.
    - A heavily pregnant ewe or doe lags behind, seems blind and goes down.
    - A good milker that refuses concentrate but picks at fodder two to six weeks after calving, loses weight fast and has sweet-smelling breath has ketosis. Call a vet, who will give glucose and propylene glycol.
  cause: Ketosis comes when an animal cannot eat enough energy for her milk or unborn young and burns fat too fast.
  prevention: To prevent ketosis, keep females neither fat nor thin, and build up good feed through late pregnancy.
  treatment: Call a vet early for ketosis, who will give an energy drench or glucose, and keep offering tasty feed and water.
