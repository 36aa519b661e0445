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
    .target(name: "RingMotion", swiftSettings: alwaysOptimised),
    .target(
      name: "RingAlignment", dependencies: ["CKernels", "RingImaging", "RingMotion"],
      swiftSettings: alwaysOptimised),
    .target(
      name: "RingDetection", dependencies: ["CKernels", "RingImaging", "RingMotion"],
      swiftSettings: alwaysOptimised),
    .target(
      name: "RingTracking", dependencies: ["RingAlignment", "RingDetection", "RingImaging", "RingMotion"],
      swiftSettings: alwaysOptimised),
    .target(name: "RingResults", dependencies: ["RingMotion"]),
    .target(name: "RingReports", dependencies: ["RingImaging", "RingMotion", "RingResults", "RingVideo"]),
    .target(
      name: "RingCheckCore",
      dependencies: ["RingImaging", "RingMotion", "RingResults", "RingTracking", "RingVideo"]),
    .target(
      name: "RingCheckKit",
      dependencies: ["RingCheckCore", "RingImaging", "RingMotion", "RingReports", "RingResults"]),
    .executableTarget(
      name: "RingCheckCLI",
      dependencies: ["RingCheckCore", "RingMotion", "RingReports", "RingResults", "RingVideo"]),

    // Not shipped.
    .target(
      name: "RingScenes", dependencies: ["CFFmpeg", "RingImaging", "RingMotion", "RingVideo"],
      swiftSettings: alwaysOptimised),
    .executableTarget(
      name: "ringcheck-dev",
      dependencies: [
        "RingAlignment", "RingImaging", "RingMotion", "RingScenes", "RingTracking", "RingVideo",
      ],
      path: "Sources/RingCheckDev", swiftSettings: alwaysOptimised),

    .testTarget(name: "RingImagingTests", dependencies: ["CKernels", "RingImaging", "RingScenes"]),
    .testTarget(
      name: "RingVideoTests",
      dependencies: ["CFFmpeg", "RingImaging", "RingMotion", "RingScenes", "RingVideo"],
      swiftSettings: alwaysOptimised),
    .testTarget(name: "RingMotionTests", dependencies: ["RingMotion", "RingScenes"]),
    .testTarget(
      name: "RingDetectionTests", dependencies: ["CKernels", "RingDetection", "RingImaging", "RingMotion"],
      swiftSettings: alwaysOptimised),
    .testTarget(
      name: "RingTrackingTests",
      dependencies: ["RingAlignment", "RingImaging", "RingMotion", "RingScenes", "RingTracking"],
      swiftSettings: alwaysOptimised),
    .testTarget(
      name: "RingReportsTests",
      dependencies: ["RingImaging", "RingMotion", "RingReports", "RingResults", "RingVideo"]),
    .testTarget(
      name: "RingCheckTests",
      dependencies: [
        "RingCheckCLI", "RingCheckCore", "RingCheckKit", "RingImaging", "RingMotion", "RingReports",
        "RingResults", "RingScenes", "RingVideo",
      ]),
    .testTarget(name: "RingScenesTests", dependencies: ["RingImaging", "RingMotion", "RingScenes"]),
    .testTarget(
      name: "RingCheckDevTests",
      dependencies: ["RingAlignment", "RingMotion", "RingScenes", "RingTracking", "ringcheck-dev"]),
  ],
  swiftLanguageModes: [.v6]
)
