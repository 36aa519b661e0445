// swift-tools-version: 6.2
import PackageDescription

/// Pixel loops run 60 to 100 times slower unoptimised, which would make debug builds unusable.
/// Exclusive access is checked in debug builds only, as the checks cost a release a tenth of its analysis.
let alwaysOptimised: [SwiftSetting] = [
  .unsafeFlags(["-O"], .when(configuration: .debug)),
  .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)),
]

let package: Package = Package(
  name: "ringcheck",
  platforms: [.macOS(.v13)],
  products: [
    .executable(name: "ringcheck", targets: ["RingCheckCLI"]),
    .library(name: "RingCheckKit", targets: ["RingCheckKit"]),
  ],
  targets: [
    .systemLibrary(
      name: "CFFmpeg", pkgConfig: "libavformat",
      providers: [.apt(["libavformat-dev", "libavcodec-dev", "libswscale-dev"]), .brew(["ffmpeg"])]),
    .target(name: "CKernels", cSettings: [.unsafeFlags(["-O3", "-fno-math-errno"])]),
    .target(name: "RingImaging", dependencies: ["CKernels"], swiftSettings: alwaysOptimised),
    .target(
      name: "RingVideo", dependencies: ["CFFmpeg", "CKernels", "RingImaging"], swiftSettings: alwaysOptimised),
    .target(name: "RingGeometry", swiftSettings: alwaysOptimised),
    .target(
      name: "RingJudge", dependencies: ["CKernels", "RingImaging", "RingGeometry"],
      swiftSettings: alwaysOptimised),
    .target(
      name: "RingDetection", dependencies: ["CKernels", "RingImaging", "RingGeometry"],
      swiftSettings: alwaysOptimised),
    .target(
      name: "RingSearch", dependencies: ["RingJudge", "RingDetection", "RingImaging", "RingGeometry"],
      swiftSettings: alwaysOptimised),
    .target(name: "RingResults", dependencies: ["RingGeometry"]),
    .target(name: "RingReports", dependencies: ["RingImaging", "RingGeometry", "RingResults", "RingVideo"]),
    .target(
      name: "RingCheckCore",
      dependencies: ["RingGeometry", "RingImaging", "RingResults", "RingSearch", "RingVideo"]),
    .target(
      name: "RingCheckKit",
      dependencies: ["RingCheckCore", "RingImaging", "RingGeometry", "RingReports", "RingResults"]),
    .executableTarget(
      name: "RingCheckCLI",
      dependencies: ["RingCheckCore", "RingGeometry", "RingReports", "RingResults", "RingVideo"]),

    // Not shipped.
    .target(
      name: "RingScenes", dependencies: ["CFFmpeg", "RingImaging", "RingGeometry", "RingVideo"],
      swiftSettings: alwaysOptimised),
    .executableTarget(
      name: "ringcheck-dev",
      dependencies: [
        "RingDetection", "RingGeometry", "RingImaging", "RingJudge", "RingScenes", "RingSearch", "RingVideo",
      ],
      path: "Sources/RingCheckDev", swiftSettings: alwaysOptimised),

    .testTarget(name: "RingImagingTests", dependencies: ["CKernels", "RingImaging", "RingScenes"]),
    .testTarget(
      name: "RingVideoTests",
      dependencies: ["CFFmpeg", "RingImaging", "RingGeometry", "RingScenes", "RingVideo"],
      swiftSettings: alwaysOptimised),
    .testTarget(
      name: "RingJudgeTests", dependencies: ["RingGeometry", "RingImaging", "RingJudge", "RingScenes"],
      swiftSettings: alwaysOptimised),
    .testTarget(
      name: "RingDetectionTests", dependencies: ["CKernels", "RingDetection", "RingImaging", "RingGeometry"],
      swiftSettings: alwaysOptimised),
    .testTarget(
      name: "RingSearchTests",
      dependencies: ["RingJudge", "RingImaging", "RingGeometry", "RingScenes", "RingSearch"],
      swiftSettings: alwaysOptimised),
    .testTarget(
      name: "RingReportsTests",
      dependencies: ["RingImaging", "RingGeometry", "RingReports", "RingResults", "RingVideo"]),
    .testTarget(
      name: "RingCheckTests",
      dependencies: [
        "RingCheckCLI", "RingCheckCore", "RingCheckKit", "RingImaging", "RingGeometry", "RingReports",
        "RingResults", "RingScenes", "RingVideo",
      ]),
    .testTarget(name: "RingScenesTests", dependencies: ["RingImaging", "RingGeometry", "RingScenes"]),
    .testTarget(
      name: "RingCheckDevTests",
      dependencies: ["RingJudge", "RingGeometry", "RingScenes", "RingSearch", "ringcheck-dev"]),
  ],
  swiftLanguageModes: [.v6]
)
