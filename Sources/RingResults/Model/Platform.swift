/// The framework that an app is written in.
package enum Platform: String, Sendable, CaseIterable {
  case swiftUI = "swiftui"
  case uiKit = "uikit"
  case compose
  case androidViews = "android-views"
  case flutter
  case reactNative = "react-native"
  case web
}
