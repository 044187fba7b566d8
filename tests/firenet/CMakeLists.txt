foreach(folder board draw graph reduction search text tuned)
  firenet_add_tests(${folder} ${folder})
endforeach()
