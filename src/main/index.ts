import { resolve } from 'node:path'
import { app } from 'electron'
import { runDesktopApp } from './desktop-app'
import { runHeadlessDrawing } from './printing/headless'
import { DRAW_SWITCH } from './printing/headless-protocol'
import { KEYCHAIN_SWITCH } from './secrets/keychain'
import { runKeychainProcess } from './secrets/keychain-process'
import { lastShopFolder } from './shops/known-shops'
import { restrictAllPages } from './window/security'

restrictAllPages()
const drawingFolder = app.commandLine.getSwitchValue(DRAW_SWITCH)
const keychainProfile = app.commandLine.getSwitchValue(KEYCHAIN_SWITCH)
if (keychainProfile) void runKeychainProcess(keychainProfile)
else if (drawingFolder) void runHeadlessDrawing(drawingFolder)
else void runDesktopApp(resolve(app.commandLine.getSwitchValue('data') || lastShopFolder()))
