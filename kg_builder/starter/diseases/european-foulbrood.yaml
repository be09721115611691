name: European foulbrood
kind: disease
category: bacterium
aliases: [EFB]
hosts: [honey bee]
facts:
  description: European foulbrood is a bacterial disease of young bee larvae, worst in spring when colonies are short of food. It does not affect people.
  symptoms:
    - With European foulbrood, uncapped larvae lie twisted, turn yellow to brown and look melted, in a patchy, sour-smelling brood nest. They do not rope out like those with American foulbrood.
    - Young grubs die discoloured in open cells, and the colony builds up slowly in spring.
  treatment: For European foulbrood, call a bee inspector, as it must be reported in some countries. Mild cases are shaken onto new comb, fed and requeened, and bad ones destroyed.
