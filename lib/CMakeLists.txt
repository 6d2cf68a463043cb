# What decuda-embed needs too, so it cannot use the embedded data itself.
add_library(decuda-base STATIC
  Mappings/Entry.cpp
  Mappings/Reader.cpp
  Mappings/Writer.cpp
  Support/Files.cpp
  Support/Paths.cpp)
target_compile_features(decuda-base PUBLIC cxx_std_20)
target_include_directories(decuda-base PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_include_directories(decuda-base SYSTEM PUBLIC
  ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_link_libraries(decuda-base PUBLIC nlohmann_json::nlohmann_json
  $<BUILD_INTERFACE:decuda-clang-libraries> $<INSTALL_INTERFACE:LLVM>
  PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  Headers/* Record/toolkit/* Report/page/*
  "${PROJECT_SOURCE_DIR}/portable/*"
  "${PROJECT_SOURCE_DIR}/runtime/*"
  "${PROJECT_SOURCE_DIR}/docs/diagnostics.md"
  "${PROJECT_SOURCE_DIR}/mappings/*.yaml")
list(FILTER embedded EXCLUDE REGEX "/rust/support/(tests/|target/|Cargo\\.lock)")
add_custom_command(OUTPUT Embedded.cpp
  COMMAND decuda-embed Embedded.cpp "${PROJECT_SOURCE_DIR}" ${embedded}
  DEPENDS decuda-embed ${embedded}
  COMMENT "Embedding mappings, headers and support code"
  VERBATIM)

# The sources that read Clang's AST, which share a precompiled header.
add_library(decuda-ast OBJECT
  Analysis/Analyze.cpp
  Analysis/DeviceCode.cpp
  Analysis/Dispatch.cpp
  Analysis/Divergence.cpp
  Analysis/Hazards.cpp
  Analysis/ImpliedNames.cpp
  Analysis/Includes.cpp
  Analysis/Launches.cpp
  Analysis/LibraryNames.cpp
  Analysis/Lockstep.cpp
  Analysis/Macros.cpp
  Analysis/Matching.cpp
  Analysis/Options/BuildOptions.cpp
  Analysis/Options/Dependence.cpp
  Analysis/Options/Directives.cpp
  Analysis/Options/Switches.cpp
  Analysis/Races/Accesses.cpp
  Analysis/Races/Calls.cpp
  Analysis/Races/Expressions.cpp
  Analysis/Races/Lanes.cpp
  Analysis/Races/Races.cpp
  Analysis/Races/Remedies.cpp
  Analysis/Races/Statements.cpp
  Analysis/Ranges.cpp
  Analysis/Reach.cpp
  Analysis/References.cpp
  Analysis/Spellings.cpp
  Analysis/Symbols.cpp
  Analysis/Variables.cpp
  Analysis/WarpArithmetic.cpp
  Driver/CFiles.cpp
  Driver/Flips.cpp
  Driver/MigrateUnit.cpp
  Driver/PortableNames.cpp
  Driver/Reading.cpp
  Driver/Variants.cpp
  Frontend/ErrorCollector.cpp
  Frontend/KernelPolicies.cpp
  Frontend/LazyBodies.cpp
  Frontend/Lenience.cpp
  Frontend/NormalizedFiles.cpp
  Frontend/Parse.cpp
  Frontend/ParserSetup.cpp
  Frontend/Precompile.cpp
  Frontend/Preludes.cpp
  Frontend/PreprocessorRecord.cpp
  Frontend/SourceIndex.cpp
  Frontend/StandardHeaders.cpp
  Lowering/Calls.cpp
  Lowering/Instances.cpp
  Targets/Common/Arithmetic.cpp
  Targets/Common/CHeaders.cpp
  Targets/Common/CSources.cpp
  Targets/Common/Convergence/Convergence.cpp
  Targets/Common/Convergence/Draft.cpp
  Targets/Common/Convergence/Jumps.cpp
  Targets/Common/Convergence/Rivals.cpp
  Targets/Common/Convergence/SimpleStatements.cpp
  Targets/Common/Convergence/Statements.cpp
  Targets/Common/Convergence/TextDraft.cpp
  Targets/Common/Convergence/TextForms.cpp
  Targets/Common/Convergence/Values.cpp
  Targets/Common/Dialect.cpp
  Targets/Common/Dispatch.cpp
  Targets/Common/Emitter.cpp
  Targets/Common/FastMath.cpp
  Targets/Common/Hazards.cpp
  Targets/Common/Includes.cpp
  Targets/Common/Launches.cpp
  Targets/Common/Libraries.cpp
  Targets/Common/MacroClashes.cpp
  Targets/Common/Names.cpp
  Targets/Common/PartialWaits.cpp
  Targets/Common/Pastes.cpp
  Targets/Common/Portable.cpp
  Targets/Common/PortableProblems.cpp
  Targets/Common/PyTorch.cpp
  Targets/Common/TextureLinkage.cpp
  Targets/HIP/Barriers.cpp
  Targets/HIP/Builtins.cpp
  Targets/HIP/Dialect.cpp
  Targets/HIP/Emit.cpp
  Targets/HIP/Hardware.cpp
  Targets/HIP/Launches.cpp
  Targets/HIP/Libraries.cpp
  Targets/HIP/LibraryTypes.cpp
  Targets/HIP/Overloads.cpp
  Targets/HIP/OwnTexture.cpp
  Targets/HIP/Textures.cpp
  Targets/HIP/VectorConstants.cpp
  Targets/HIP/Vectors.cpp
  Targets/OpenCL/Device/Aliasing.cpp
  Targets/OpenCL/Device/BitFields.cpp
  Targets/OpenCL/Device/Builtins.cpp
  Targets/OpenCL/Device/Calls.cpp
  Targets/OpenCL/Device/Code.cpp
  Targets/OpenCL/Device/Constants.cpp
  Targets/OpenCL/Device/Destructors.cpp
  Targets/OpenCL/Device/Dispatch.cpp
  Targets/OpenCL/Device/Expressions.cpp
  Targets/OpenCL/Device/Flow.cpp
  Targets/OpenCL/Device/FlowExpressions.cpp
  Targets/OpenCL/Device/Functions.cpp
  Targets/OpenCL/Device/Heap.cpp
  Targets/OpenCL/Device/InstanceNames.cpp
  Targets/OpenCL/Device/Objects.cpp
  Targets/OpenCL/Device/Operators.cpp
  Targets/OpenCL/Device/Overlay.cpp
  Targets/OpenCL/Device/PointerLayout.cpp
  Targets/OpenCL/Device/Printing.cpp
  Targets/OpenCL/Device/Program.cpp
  Targets/OpenCL/Device/Recursion.cpp
  Targets/OpenCL/Device/Settings.cpp
  Targets/OpenCL/Device/Statements.cpp
  Targets/OpenCL/Device/Structs.cpp
  Targets/OpenCL/Device/Types.cpp
  Targets/OpenCL/Device/VariableStorage.cpp
  Targets/OpenCL/Device/Variables.cpp
  Targets/OpenCL/Device/WorkItems.cpp
  Targets/OpenCL/Emit.cpp
  Targets/OpenCL/Host/DeviceText.cpp
  Targets/OpenCL/Host/FunctionNumbers.cpp
  Targets/OpenCL/Host/Instances.cpp
  Targets/OpenCL/Host/Launches.cpp
  Targets/OpenCL/Host/Qualified.cpp
  Targets/OpenCL/Host/Removal.cpp
  Targets/OpenCL/Host/Shadows.cpp
  Targets/OpenCL/Text/Marks.cpp
  Targets/OpenCL/Text/Namer.cpp
  Targets/OpenCL/Text/Speller.cpp
  Targets/OpenCL/Text/TokenStream.cpp
  Targets/Rust/Translate/Assignments.cpp
  Targets/Rust/Translate/BitFields.cpp
  Targets/Rust/Translate/Borrows.cpp
  Targets/Rust/Translate/Callables.cpp
  Targets/Rust/Translate/Calls.cpp
  Targets/Rust/Translate/Code.cpp
  Targets/Rust/Translate/Comments.cpp
  Targets/Rust/Translate/Constants.cpp
  Targets/Rust/Translate/ControlFlow.cpp
  Targets/Rust/Translate/Conversions.cpp
  Targets/Rust/Translate/Exceptions.cpp
  Targets/Rust/Translate/Expressions.cpp
  Targets/Rust/Translate/Functions.cpp
  Targets/Rust/Translate/Globals.cpp
  Targets/Rust/Translate/InwardJumps.cpp
  Targets/Rust/Translate/ItemDraft.cpp
  Targets/Rust/Translate/Jumps.cpp
  Targets/Rust/Translate/LateDeclarations.cpp
  Targets/Rust/Translate/Launches.cpp
  Targets/Rust/Translate/Lints.cpp
  Targets/Rust/Translate/Locals.cpp
  Targets/Rust/Translate/Loops.cpp
  Targets/Rust/Translate/MacroFunctions.cpp
  Targets/Rust/Translate/MacroRules.cpp
  Targets/Rust/Translate/Macros.cpp
  Targets/Rust/Translate/MemberPointers.cpp
  Targets/Rust/Translate/Names.cpp
  Targets/Rust/Translate/Objects.cpp
  Targets/Rust/Translate/OpenMP.cpp
  Targets/Rust/Translate/Operators.cpp
  Targets/Rust/Translate/Patterns.cpp
  Targets/Rust/Translate/Places.cpp
  Targets/Rust/Translate/Ranges.cpp
  Targets/Rust/Translate/Records.cpp
  Targets/Rust/Translate/Reshaping.cpp
  Targets/Rust/Translate/Risks.cpp
  Targets/Rust/Translate/Rules.cpp
  Targets/Rust/Translate/SourceQueries.cpp
  Targets/Rust/Translate/Statements.cpp
  Targets/Rust/Translate/StoreUses.cpp
  Targets/Rust/Translate/Switches.cpp
  Targets/Rust/Translate/ThreadSafety.cpp
  Targets/Rust/Translate/Traits.cpp
  Targets/Rust/Translate/Translation.cpp
  Targets/Rust/Translate/Types.cpp
  Targets/Rust/Translate/Virtuals.cpp
  Targets/Rust/Translate/Wrappers.cpp
  Targets/Rust/Translate/Writers.cpp
  Targets/SYCL/Aliasing.cpp
  Targets/SYCL/Builtins.cpp
  Targets/SYCL/Declarations.cpp
  Targets/SYCL/Emit.cpp
  Targets/SYCL/FunctionArguments.cpp
  Targets/SYCL/IndirectCalls.cpp
  Targets/SYCL/KernelPointers.cpp
  Targets/SYCL/Launches.cpp
  Targets/SYCL/Linkage.cpp
  Targets/SYCL/Recursion.cpp
  Targets/SYCL/SharedMembers.cpp
  Targets/SYCL/Restrictions.cpp
  Targets/SYCL/Storage.cpp
  Targets/SYCL/Variables.cpp
  Targets/SYCL/Warps.cpp)
target_precompile_headers(decuda-ast PRIVATE
  <clang/ASTMatchers/ASTMatchFinder.h> <clang/Lex/Preprocessor.h>)
target_link_libraries(decuda-ast PRIVATE decuda-base)
target_compile_definitions(decuda-ast PRIVATE
  DECUDA_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")

add_library(decuda STATIC
  $<TARGET_OBJECTS:decuda-ast>
  "${CMAKE_CURRENT_BINARY_DIR}/Embedded.cpp"
  Driver/Copies.cpp
  Driver/Deliver.cpp
  Driver/DriverApi.cpp
  Driver/Explain.cpp
  Driver/Guard.cpp
  Driver/InPlace.cpp
  Driver/Inputs.cpp
  Driver/Inspect.cpp
  Driver/ListApis.cpp
  Driver/Migrate.cpp
  Driver/Migrated.cpp
  Driver/NamedFiles.cpp
  Driver/Options.cpp
  Driver/Original.cpp
  Driver/OutputFolder.cpp
  Driver/Packed.cpp
  Driver/Progress.cpp
  Driver/ProjectBuild.cpp
  Driver/Relocation.cpp
  Driver/Reports.cpp
  Driver/ResultArchive.cpp
  Driver/Reuse.cpp
  Driver/Schedule.cpp
  Driver/State.cpp
  Driver/Trial.cpp
  Driver/TrialLog.cpp
  Driver/Verify.cpp
  Edit/Apply.cpp
  Edit/CallPattern.cpp
  Edit/Change.cpp
  Edit/Declaration.cpp
  Edit/Diff.cpp
  Edit/Edit.cpp
  Edit/Lines.cpp
  Edit/Origins.cpp
  Edit/Merge.cpp
  Edit/Pattern.cpp
  Edit/Tokens.cpp
  Edit/Variants.cpp
  Frontend/CompileFlags.cpp
  Frontend/Database.cpp
  Frontend/Dependency.cpp
  Frontend/Dialect.cpp
  Frontend/FlagReader.cpp
  Frontend/HeaderHint.cpp
  Frontend/NvccOptions.cpp
  Frontend/PreludeCache.cpp
  Frontend/Products.cpp
  Frontend/PyTorch.cpp
  Frontend/Toolkit.cpp
  Frontend/WatchedFiles.cpp
  Link/BuildPlan.cpp
  Link/Conclusions.cpp
  Link/Insertions.cpp
  Link/KernelFiles.cpp
  Link/Link.cpp
  Link/OriginalText.cpp
  Link/PortableFiles.cpp
  Link/ProgramList.cpp
  Link/Programs.cpp
  Link/Selection.cpp
  Link/Status.cpp
  Link/SupportCode.cpp
  Mappings/Mappings.cpp
  Normalize/Arithmetic.cpp
  Normalize/AsmStatement.cpp
  Normalize/Block.cpp
  Normalize/Comparisons.cpp
  Normalize/Constants.cpp
  Normalize/Conversions.cpp
  Normalize/Cooperation.cpp
  Normalize/Formulas.cpp
  Normalize/InlinePtx.cpp
  Normalize/Instruction.cpp
  Normalize/Matrices.cpp
  Normalize/Memory.cpp
  Normalize/Moves.cpp
  Normalize/NormalizedText.cpp
  Normalize/PtxSyntax.cpp
  OwnBuild/CMake/Checks.cpp
  OwnBuild/CMake/Draft.cpp
  OwnBuild/CMake/Editor.cpp
  OwnBuild/CMake/FindCuda.cpp
  OwnBuild/CMake/Included.cpp
  OwnBuild/CMake/Lists.cpp
  OwnBuild/CMake/Names.cpp
  OwnBuild/CMake/Properties.cpp
  OwnBuild/CMake/Renames.cpp
  OwnBuild/CMake/Setup.cpp
  OwnBuild/CMake/Survey.cpp
  OwnBuild/CMake/Syntax.cpp
  OwnBuild/CMake/Words.cpp
  OwnBuild/Discovery.cpp
  OwnBuild/Make/Flags.cpp
  OwnBuild/Make/Included.cpp
  OwnBuild/Make/Make.cpp
  OwnBuild/Make/Rewrite.cpp
  OwnBuild/Make/Statements.cpp
  OwnBuild/Make/Variables.cpp
  OwnBuild/Make/Words.cpp
  OwnBuild/Nvcc.cpp
  OwnBuild/OwnBuild.cpp
  OwnBuild/Root.cpp
  Record/Findings.cpp
  Record/Intercept.cpp
  Record/Record.cpp
  Record/Step.cpp
  Record/Supervisor.cpp
  Record/Undo.cpp
  Record/Workspace.cpp
  Report/Blockers.cpp
  Report/Compare.cpp
  Report/Manual.cpp
  Report/Page.cpp
  Report/Positions.cpp
  Report/Report.cpp
  Report/Review.cpp
  Report/Sarif.cpp
  Report/Summary.cpp
  Report/Terminal.cpp
  Support/Cache.cpp
  Support/Process.cpp
  Support/Suggest.cpp
  Targets/Common/BuildRecipe.cpp
  Targets/Common/CMake.cpp
  Targets/Common/CMakeBuild.cpp
  Targets/Common/KernelOptions.cpp
  Targets/Common/MakeBuild.cpp
  Targets/HIP/BuildFiles.cpp
  Targets/HIP/RocmLibraries.cpp
  Targets/HIP/Toolchain.cpp
  Targets/OpenCL/BuildFiles.cpp
  Targets/OpenCL/Toolchain.cpp
  Targets/Rust/CargoBuild.cpp
  Targets/Rust/Crate/Branches.cpp
  Targets/Rust/Crate/Classify.cpp
  Targets/Rust/Crate/Crate.cpp
  Targets/Rust/Crate/Features.cpp
  Targets/Rust/Crate/Graph.cpp
  Targets/Rust/Crate/Layout.cpp
  Targets/Rust/Crate/ModuleText.cpp
  Targets/Rust/Crate/Modules.cpp
  Targets/Rust/Crate/Naming.cpp
  Targets/Rust/Crate/Project.cpp
  Targets/Rust/Crate/Safety.cpp
  Targets/Rust/Crate/Settings.cpp
  Targets/Rust/Crate/SupportCrate.cpp
  Targets/Rust/Text.cpp
  Targets/Rust/Toolchain.cpp
  Targets/SYCL/BuildFiles.cpp
  Targets/SYCL/Toolchain.cpp
  Targets/Target.cpp)
add_library(decuda::decuda ALIAS decuda)
target_link_libraries(decuda PUBLIC decuda-base $<INSTALL_INTERFACE:clang-cpp>)
target_compile_definitions(decuda PUBLIC DECUDA_VERSION="${PROJECT_VERSION}")

# What `record` preloads into a build's processes, which must not have to load
# the C++ library for it. The program carries its bytes.
add_library(decuda-preload MODULE
  Record/Preload/Journal.cpp
  Record/Preload/Lookups.cpp
  Record/Preload/Programs.cpp)
set_target_properties(decuda-preload PROPERTIES
  CXX_VISIBILITY_PRESET hidden PREFIX "" SUFFIX .so
  LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
target_compile_options(decuda-preload PRIVATE
  -fno-exceptions -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(decuda-preload PRIVATE -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(decuda-preload PRIVATE ${CMAKE_DL_LIBS})
set(preload "${CMAKE_CURRENT_BINARY_DIR}/decuda-preload.so")
add_dependencies(decuda decuda-preload)
set_source_files_properties(Record/Workspace.cpp PROPERTIES
  COMPILE_DEFINITIONS "DECUDA_PRELOAD_FILE=\"${preload}\""
  OBJECT_DEPENDS "${preload}")

# With CMAKE_UNITY_BUILD, a folder's sources compile as one, which parses and
# instantiates LLVM's headers once. So their private names must differ.
foreach(target IN ITEMS decuda-ast decuda)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  list(FILTER sources INCLUDE REGEX "^[A-Z][A-Za-z]*/")
  foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" DIRECTORY)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP "${group}")
  endforeach()
endforeach()
