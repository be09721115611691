name: larger grain borer
kind: pest
category: insect
scientific_name: Prostephanus truncatus
hosts: [maize, cassava]
facts:
  description: The larger grain borer is a small, dark, cylindrical beetle that destroys stored maize and dried cassava in Africa.
  symptoms:
    - The larger grain borer leaves round holes and heaps of flour, above all in maize stored on the cob.
    - Small, dark, cylindrical beetles tunnel stored grain and dried cassava into powder.
  control: Against the larger grain borer, shell and dry maize promptly, clean the store and use a metal silo, hermetic bags or a grain protectant labelled for this pest, following the label.
