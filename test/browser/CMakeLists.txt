if(TARGET compile_tables AND UNIX)
  add_test(NAME browser_report
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/report_test.sh $<TARGET_FILE:annoseed> $<TARGET_FILE:compile_tables>)
  set_tests_properties(browser_report PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endif()
